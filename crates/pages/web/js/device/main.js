// Every page of the static site runs this.

import { SITE, siteAddress } from "./addresses.js";
import { keepSite } from "./offline.js";

keepSite();

// The service worker sends an unknown address here. It may be a game's or a party's, as a server writes it.
const path = location.pathname === `${SITE.pathname}missing/` && new URLSearchParams(location.search).get("path");
const address = path ? siteAddress(`/${path.replace(/^\/+/, "")}`) : "";
if (address.includes("?id=")) location.replace(address + location.hash);
