// Chooses among the club's screens, by the address and by who is looking.

import { el } from "../dom.js";
import { setTitle } from "../router.js";
import { useStyle } from "../styles.js";
import { who } from "../who.js";
import { say } from "../words.js";
import { cardsScreen } from "./cards.js";
import { cardScreen, tabletScreen } from "./enter.js";
import { clubFrame, clubName, loadClub } from "./frame.js";
import { importScreen } from "./importing.js";
import { profileScreen } from "./profile.js";
import { progressScreen } from "./progress.js";
import { rosterScreen } from "./roster.js";
import { settingsScreen, startScreen } from "./settings.js";

/** @type {Record<string, (part: string, draft: object) => import("../router.js").Page>} */
const TEACHERS = { import: importScreen, cards: cardsScreen, progress: progressScreen, settings: settingsScreen };

/** @returns {Promise<import("../router.js").Builder>} */
export async function load() {
  await Promise.all([loadClub(), useStyle("members"), useStyle("entering")]);
  return ({ draft }, name = "", part = "") => {
    setTitle(clubName());
    if (name === "card" || name === "enter") return cardScreen(part);
    if (who.club === null)
      return who.teacher ? startScreen() : { element: clubFrame("", el("p", { class: "card" }, say("club-none"))) };
    if (!who.teacher && !who.member) return who.tablet ? tabletScreen() : cardScreen();
    if (who.teacher && name in TEACHERS) return TEACHERS[name](part, draft);
    if (name === "member") return profileScreen(parseInt(part) || 0);
    return who.member && !who.teacher && name !== "members" ? profileScreen(who.member.id) : rosterScreen();
  };
}
