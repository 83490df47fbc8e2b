// The way in to each screen of homework. Only the one that is opened is loaded.

import { loadClub } from "../club/frame.js";
import { useStyle } from "../styles.js";
import { who } from "../who.js";
import { loadPart } from "../words.js";
import { loadHomework } from "./parts.js";

/** @typedef {Promise<import("../router.js").Builder>} Loading */

const loadForTeacher = () => Promise.all([loadHomework(), loadClub(), loadPart("puzzle-themes"), useStyle("members")]);

/** @returns {Loading} */
export async function homework() {
  const [{ listScreen, noClubScreen }, { reportScreen }] = await Promise.all([
    import("./list.js"),
    import("./report.js"),
    loadForTeacher(),
  ]);
  return (visit, id) => {
    if (who.teacher)
      return who.club === null ? noClubScreen() : id ? reportScreen(visit, Number(id)) : listScreen(visit);
    // A pupil's homework is on the Learn screen, so the teacher may pass her own address on.
    location.replace(who.member ? "#learn" : "#club");
    return { element: document.createElement("div") };
  };
}

/** @returns {Loading} */
export async function worksheet() {
  const [{ worksheetScreen }] = await Promise.all([
    import("./worksheet.js"),
    loadForTeacher(),
    loadPart("analysis"),
    useStyle("papers"),
    useStyle("worksheet"),
  ]);
  return (visit, query) => worksheetScreen(visit, new URLSearchParams(query));
}
