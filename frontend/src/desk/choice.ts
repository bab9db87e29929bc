/** Whose desk this browser is, for each user who signs in to it. */
const PREFIX = "respite-desk-";

export const isAnyonesDesk = () => Object.keys(localStorage).some((key) => key.startsWith(PREFIX));

export const chosenPerson = (user: string) => localStorage.getItem(PREFIX + user);

export function choosePerson(user: string, person: string | null): void {
  if (person) localStorage.setItem(PREFIX + user, person);
  else localStorage.removeItem(PREFIX + user);
}
