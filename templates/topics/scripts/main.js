// Starts the interactive page. The map works before the papers are decoded.
import { getTopic, listCircles } from "./atlas.js";
import { frameCircles, mapElement } from "./camera.js";
import { describeSearchScope, initializeControls } from "./controls.js";
import { getElement, setAttributes } from "./dom.js";
import { initializeFigureDownloads } from "./figures.js";
import { initializeGestures } from "./gestures.js";
import { initializeMap } from "./map.js";
import { updateMatches } from "./matches.js";
import { initializeNavigation } from "./navigation.js";
import { initializePanel } from "./panel.js";
import { initializePaperList } from "./paper_list.js";
import { loadPapers } from "./papers.js";
import { initializePicking } from "./picking.js";
import { loadProfiles } from "./profiles.js";
import { initializeRanking } from "./ranking.js";
import { notifySubscribers, state, subscribe } from "./state.js";

document.body.classList.add("scripted");
getElement("#explorer").ariaBusy = "true";
setAttributes(mapElement, { tabindex: 0, role: "application", "aria-describedby": "map-keys" });
// The other subscribers read the matches, so this one is first.
subscribe(["query", "from", "to"], updateMatches);
initializeControls();
initializePanel();
initializePaperList();
initializeMap();
initializeGestures();
initializePicking();
initializeNavigation();
initializeFigureDownloads();
initializeRanking();

const linkedTopic = /^#t\d+$/.test(location.hash) && getTopic(state.topic);
if (linkedTopic) {
  state.view = frameCircles(listCircles(linkedTopic));
  history.replaceState(null, "", `#topic=${state.topic}&view=${state.view}`);
  getElement("#map").scrollIntoView();
}
notifySubscribers();

await Promise.all([loadProfiles(), loadPapers()]);
describeSearchScope();
notifySubscribers(["query"]);
getElement("#explorer").ariaBusy = "false";
