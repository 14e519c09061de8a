import { DrillPage } from "./page.js";

new DrillPage().open();
