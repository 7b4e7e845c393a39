// A script imports its styles, and scripts/build_page.js makes them load with it.
declare module "*.css";
