// The bar at the top of every screen, with the switches for sound, theme and language.

import { byId, el, refill } from "../dom.js";
import { recall, remember } from "../memory.js";
import { offerToLeaveOwnerMode } from "../owner.js";
import { isSoundOn } from "../sounds.js";
import { language, LANGUAGES, say } from "../words.js";
import { iconButton } from "./icons.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const isDark = () => recall("dark", systemIsDark.matches);

export function applyTheme() {
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
}
systemIsDark.addEventListener("change", applyTheme);

/** @param {{switchLanguage: (code: string) => void, isOwner: boolean}} options */
export function showHeader({ switchLanguage, isOwner }) {
  const toggle = (/** @type {string} */ setting, /** @type {() => boolean} */ isOn) => () => {
    remember(setting, !isOn());
    applyTheme();
    showHeader({ switchLanguage, isOwner });
  };
  const tab = (/** @type {string} */ fragment, /** @type {string} */ key) =>
    el("a", { href: `#${fragment}`, "aria-current": location.hash.slice(1) === fragment && "page" }, say(key));
  const other = LANGUAGES.find((code) => code !== language) ?? language;
  const otherName = say("web-other-language");
  refill(
    byId("top"),
    el(
      "a",
      { class: "brand", href: "#", "aria-label": "Tabuleiro" },
      el("img", { src: "icon.svg", alt: "" }),
      el("span", {}, "Tabuleiro"),
    ),
    el("nav", {}, tab("", "web-play"), tab("games", "web-my-games")),
    isOwner && iconButton("key", say("web-owner"), offerToLeaveOwnerMode, { name: "owner" }),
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
