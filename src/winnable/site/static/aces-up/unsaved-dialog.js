/* Generated from page/ by scripts/build_page.js. Do not edit. */
import{a as o,b as r}from"./shared0.js";import"./shared1.js";import"./shared3.js";import"./shared4.js";import"./shared5.js";import"./page.js";export{r as openKeeping,o as openUnsaved};
