import { articleRoutes } from "./articles";
import { attachmentRoutes } from "./attachments";
import { bookingRoutes } from "./bookings";
import { connectionRoutes } from "./connections";
import { gapRoutes } from "./gaps";
import { importRoutes } from "./imports";
import { inboxRoutes } from "./inbox";
import { insightRoutes } from "./insights";
import { leadRoutes } from "./leads";
import { mailRoutes } from "./mail";
import { modelRoutes } from "./model";
import { notificationRoutes } from "./notifications";
import { peopleRoutes } from "./people";
import { reviewRoutes } from "./review";
import { settingsRoutes } from "./settings";
import { teachingRoutes } from "./teaching";
import { teamRoutes } from "./team";
import { visitorRoutes } from "./visitors";

/** The whole API. Handlers, the OpenAPI document and the types of the browser's calls all come from here. */
export const ROUTES = {
  ...articleRoutes,
  ...attachmentRoutes,
  ...bookingRoutes,
  ...connectionRoutes,
  ...gapRoutes,
  ...importRoutes,
  ...inboxRoutes,
  ...insightRoutes,
  ...leadRoutes,
  ...mailRoutes,
  ...modelRoutes,
  ...notificationRoutes,
  ...peopleRoutes,
  ...reviewRoutes,
  ...settingsRoutes,
  ...teachingRoutes,
  ...teamRoutes,
  ...visitorRoutes,
};
