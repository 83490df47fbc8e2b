// The way in to each screen of the course. Only the one that is opened is loaded.

import { useStyle } from "../styles.js";
import { loadPart } from "../words.js";

/** @typedef {Promise<import("../router.js").Builder>} Loading */

const loadCourse = () => Promise.all([loadPart("course"), useStyle("course")]);

/** @returns {Loading} */
export async function path() {
  return (await Promise.all([import("./path.js"), loadCourse()]))[0].pathScreen;
}

/** @returns {Loading} */
export async function lesson() {
  const [{ lessonScreen }] = await Promise.all([import("./lesson.js"), loadCourse(), useStyle("lesson")]);
  return lessonScreen;
}
