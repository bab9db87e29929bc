import { mdiAccountQuestionOutline, mdiSeatOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { Person } from "../api";
import type { Problem } from "../feed";
import type { Words } from "../languages/en";
import { button, header } from "./parts";

const SET_UP_PATH = "/config/integrations/dashboard/add?domain=respite";

interface Options {
  words: Words;
  people: Person[];
  isAdmin: boolean;
  isPreview: boolean;
  choose(person: string): void;
}

export function renderProblem(problem: Problem, options: Options): TemplateResult {
  const { words, people, isPreview } = options;
  const [title, advice] = words.problems[problem];
  // The advice is to edit the card, which they are doing.
  const detail = isPreview && people.length ? words.personHelp : advice;
  const waiting = problem === "loading" || problem === "unavailable";
  return html`<div class="view" data-tone="idle">
    ${header(waiting ? mdiSeatOutline : mdiAccountQuestionOutline, title, detail)}
    ${waiting ? nothing : wayOut(options)}
  </div>`;
}

function wayOut({ words, people, isAdmin, choose }: Options): TemplateResult | typeof nothing {
  if (people.length) {
    return html`<div class="row">
      ${people.map(({ name, config_entry_id: id }) => button(null, name, () => choose(id)))}
    </div>`;
  }
  return isAdmin
    ? html`<div class="row"><a class="button" href=${SET_UP_PATH}>${words.setUp}</a></div>`
    : nothing;
}
