// The bar at the top of every screen, with the switches for sound, theme and language.

import { byId, el, refill } from "../dom.js";
import { recall, remember } from "../memory.js";
import { showOwnerMenu } from "../owner.js";
import { isSoundOn } from "../sounds.js";
import { leave, who } from "../who.js";
import { language, LANGUAGES, say } from "../words.js";
import { icon, iconButton } from "./icons.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const isDark = () => recall("dark", systemIsDark.matches);

export function applyTheme() {
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
}
systemIsDark.addEventListener("change", applyTheme);

/** The way to the club, which says who has entered. On a club's tablet one more tap makes way for the next pupil. */
function clubLinks() {
  const name = who.member?.name.split(" ")[0] ?? say("web-club");
  const kind = who.member ? "named entered" : who.club !== null ? "named quiet" : "quiet";
  // With the server away, the banner says so.
  const onclick = () => leave().catch(() => {});
  const change = say("web-change-pupil");
  return [
    el(
      "a",
      { class: `button club-link ${kind}`, href: "#club", title: name, "aria-label": name },
      icon("club"),
      el("span", {}, name),
    ),
    who.member &&
      who.tablet &&
      el(
        "button",
        { class: "club-link", name: "change-pupil", "aria-label": change, onclick },
        icon("swap"),
        el("span", {}, change),
      ),
  ];
}

/** @param {{switchLanguage: (code: string) => void, isOwner: boolean}} options */
export function showHeader({ switchLanguage, isOwner }) {
  const toggle = (/** @type {string} */ setting, /** @type {() => boolean} */ isOn) => () => {
    remember(setting, !isOn());
    applyTheme();
    showHeader({ switchLanguage, isOwner });
  };
  const [here] = location.hash.slice(1).split(/[/?]/);
  const tab = (/** @type {string} */ fragment, /** @type {string} */ key, kind = "") =>
    el("a", { class: kind || null, href: `#${fragment}`, "aria-current": here === fragment && "page" }, say(key));
  // On a phone there is no room for these two, and the start screen leads to them.
  const wide = [tab("learn", "web-learn", "roomy"), tab("analysis", "web-analyse", "roomy")];
  const other = LANGUAGES.find((code) => code !== language) ?? language;
  const otherName = say("web-other-language");
  refill(
    byId("top"),
    el(
      "a",
      { class: who.club !== null ? "brand spare" : "brand", href: "#", "aria-label": "Tabuleiro" },
      el("img", { src: "icon.svg", alt: "" }),
      el("span", {}, "Tabuleiro"),
    ),
    el("nav", {}, tab("", "web-play"), ...wide, tab("games", "web-my-games")),
    ...clubLinks(),
    isOwner && iconButton("key", say("web-owner"), showOwnerMenu, { name: "owner" }),
    iconButton(isSoundOn() ? "sound" : "mute", say("web-sound"), toggle("sound", isSoundOn), {
      name: "sound",
      "aria-pressed": String(isSoundOn()),
    }),
    iconButton(isDark() ? "moon" : "sun", say("web-dark"), toggle("dark", isDark), {
      name: "theme",
      "aria-pressed": String(isDark()),
    }),
    el(
      "button",
      {
        class: "quiet",
        name: "language",
        lang: other,
        title: otherName,
        "aria-label": `${other.toUpperCase()}: ${otherName}`,
        onclick: () => switchLanguage(other),
      },
      other.toUpperCase(),
    ),
  );
}
