import { en, type Words } from "./en";
import { ja } from "./ja";
import { zhHans } from "./zh-Hans";

const LANGUAGES: Record<string, Words> = { en, ja, "zh-Hans": zhHans };

export function wordsFor(language: string): Words {
  return LANGUAGES[language] ?? en;
}

/** For the picker and the editor, which are given no `hass`. */
export function pageWords(): Words {
  return wordsFor(document.documentElement.lang);
}
