/* Generated from page/ by scripts/build_page.js. Do not edit. */
import{a as o,b as r}from"./shared2.js";import"./shared3.js";import"./shared5.js";import"./shared6.js";import"./shared7.js";import"./page.js";export{r as openKeeping,o as openUnsaved};
