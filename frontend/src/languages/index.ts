import LANGUAGES from "every-language";
import en, { type Words } from "./en";

export function wordsFor(language: string): Words {
  return LANGUAGES.find((words) => words.language === language) ?? en;
}

/** For the picker and the editor, which are given no `hass`. */
export function pageWords(): Words {
  return wordsFor(document.documentElement.lang);
}
