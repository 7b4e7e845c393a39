// Checks the page's scripts against the browsers named in package.json. Biome does all other linting.

import compat from "eslint-plugin-compat";

export default [compat.configs["flat/recommended"], { settings: { lintAllEsApis: true } }];
