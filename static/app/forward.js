// Links to billiards.html, which people have shared and kept, lead to the same place in the one page.
"use strict";

location.replace(`./${location.search}#/billiards${location.hash.replace(/^#\/?$|^#/, "")}`);
