// What the monkey types, pastes and presses.

export const CONTROLS =
  "a[href^='#'], button:enabled, summary, [type=checkbox], [type=radio], [role=button], .hit";
export const PROMPTS = "[data-choice], [data-action], .reply .primary, .reconsider";
export const FIELDS = "input[type=text], textarea";

export const RULES = [
  "finkel",
  "bell",
  "jewels",
  "stacks",
  "split",
  "masters",
  "blitz",
  "aseb",
  "finkel,path=murray",
];

export const KEYS = [
  "Enter",
  "Enter",
  "Enter",
  " ",
  "Tab",
  "Tab",
  "ArrowLeft",
  "ArrowRight",
  "ArrowDown",
  "Escape",
  "Home",
  "t",
  "u",
  "p",
  "r",
  "m",
];

export const TEXTS = [
  "",
  "0",
  "2",
  "7",
  "-1",
  "2.5",
  "1,000",
  "Ann",
  "<b>&",
  "split,pieces=2",
  "6:3:0/7::0 D",
  "1:blue",
  "+7",
  "é💥",
  "99999999999999999999",
];

/** None is damaged, so the page must never say that one is. */
export const PASTES = [
  '[Rules "finkel"]\n[Light "Ann"]\n\n1. A@A3 / C@C4',
  '[Event "One"]\n[Rules "finkel"]\n\n1. A@A3 / C@C2\n\n[Event "Two"]\n[Rules "finkel"]\n\n1. A@A4 / C@C3',
  "1. A@A2 / C@C4",
  "Hello",
  "",
];

export const SIZES = [
  { width: 360, height: 640 },
  { width: 844, height: 390 },
  { width: 768, height: 1024 },
  { width: 1024, height: 680 },
  { width: 320, height: 400 },
];
