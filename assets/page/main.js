// Where the page starts: `/LINK` is a player's phone, and `/LINK/table` the table view.

import { IS_TABLE_VIEW } from "./link.js";
import { Phone } from "./phone.js";
import { TableView } from "./table.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
document.documentElement.className = IS_TABLE_VIEW ? "for-table" : "for-phone";
const view = IS_TABLE_VIEW ? new TableView(root) : new Phone(root);
view.start();
