// Names from the first release, which projects' own scripts may still use. Ours must not.

import { exactForecast } from "./forecast/exact.js";
import { sampledForecast } from "./forecast/forecast.js";
import { ForecastResolver } from "./forecast/resolver.js";
import { TrackerResolver } from "./logic/attempt.js";

export const OddsFate = ForecastResolver;
export const TableFate = TrackerResolver;
export const followEveryWay = exactForecast;
export const sampleWays = sampledForecast;
