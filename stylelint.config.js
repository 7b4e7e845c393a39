// Checks the page's styles against the browsers named in package.json. Biome does all other linting.

/** What some of those browsers lack, and why the page can do without it there. */
const OPTIONAL = {
  "properties.-webkit-tap-highlight-color": "they draw no highlight",
  "properties.accent-color": "a progress bar keeps the browser's colour",
  "properties.font-variant-emoji": "a suit may be drawn as an emoji, which reads as well",
  "properties.forced-color-adjust": "cards lose their colours only under forced colours",
  "properties.outline": "it is drawn, though with square corners",
  "properties.resize": "no box can be resized there anyway",
  "properties.text-size-adjust": "they enlarge no text",
  "properties.text-wrap": "lines are only less even",
  "selectors.-moz-range-thumb": "each browser knows one of these two",
  "selectors.-webkit-slider-thumb": "each browser knows one of these two",
  "selectors.marker": "colour and weight, which are all that is set, work",
  "types.length.viewport_percentage_units_small": "--screen falls back on vh",
};

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { allow: { features: Object.keys(OPTIONAL) } }],
    // Safari before 26.2 drops this shorthand if it has several parts, which the plugin misses.
    "declaration-property-value-disallowed-list": { "text-decoration": [/ /] },
    // Only --screen has a fallback for these.
    "unit-disallowed-list": [["svh", "lvh", "dvh"], { ignoreProperties: { svh: ["--screen"] } }],
  },
};
