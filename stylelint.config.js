// Styles name sides by the direction of the text, so that a right-to-left language mirrors the page.

// One value, which may hold a function such as calc().
const value = String.raw`(?:[^\s()]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))+`;
const twoOrMoreValues = new RegExp(String.raw`^${value}\s+${value}`);
const fourValues = new RegExp(String.raw`^${value}(?:\s+${value}){3}`);

export default {
  plugins: ["stylelint-plugin-logical-css"],
  reportNeedlessDisables: true,
  rules: {
    "logical-css/require-logical-keywords": true,
    // Browsers have had overflow-inline and overflow-block only since 2025.
    "logical-css/require-logical-properties": [true, { ignore: ["overflow-x", "overflow-y"] }],
    // These shorthands tell left from right, which the plugin does not notice.
    "declaration-property-value-disallowed-list": [
      {
        "/^(inset|margin|padding|scroll-(margin|padding)|border-(color|style|width))$/": [
          fourValues,
        ],
        "border-radius": [twoOrMoreValues],
      },
      { message: (property) => `Write this ${property} with logical properties.` },
    ],
  },
};
