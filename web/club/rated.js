// A member's choice of a rated game, in the form for a new one.

import { checkbox } from "../parts/fields.js";
import { who } from "../who.js";
import { say } from "../words.js";

/** @param {boolean} isChosen */
export const ratedField = (isChosen) => who.member && checkbox(say("web-ask-rated"), "rated", isChosen);
