/* Generated from page/ by scripts/build_page.js. Do not edit. */
import{a as o,b as r}from"./shared1.js";import"./shared2.js";import"./shared4.js";import"./shared5.js";import"./shared6.js";import"./page.js";export{r as openKeeping,o as openUnsaved};
