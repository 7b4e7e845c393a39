/* Generated from page/ by scripts/build_page.js. Do not edit. */
var r=class extends Error{constructor(s){super(s),this.reason=s}};export{r as a};
