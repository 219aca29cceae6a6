// The Book view's sentences and addresses.

import { wordsOf } from "../words.js";

export const say = wordsOf("workbench_book");

export const addressOf = (place) => `#book/${place.map(encodeURIComponent).join("/")}`;
