import { deletedArticlesWorker } from "@/lib/articles/versions/erase-versions";
import { abandonedFilesWorker } from "@/lib/attachments/workers";
import { backupWorker } from "@/lib/backup/daily-backup";
import { bookingWorkers } from "@/lib/bookings/workers";
import { doorTransport } from "@/lib/connections/outgoing/door-transport";
import { connectionWorkers } from "@/lib/connections/workers";
import { coachingWorkers } from "@/lib/coaching/workers";
import { deskWorkers } from "@/lib/desk/workers";
import { importWorkers } from "@/lib/imports/workers";
import { checkpointWorker } from "@/lib/jobs/checkpoint";
import type { Worker } from "@/lib/jobs/job";
import { analyseWorker, vacuumWorker } from "@/lib/jobs/vacuum";
import { mailboxWorker } from "@/lib/mail/receiving/read-mailbox";
import { mailTransport } from "@/lib/mail/sending/mail-transport";
import { notificationWorkers } from "@/lib/notifications/workers";
import { outboxWorker } from "@/lib/outbox/outbox-worker";
import { retentionWorker } from "@/lib/privacy/workers";

export const WORKERS: Worker[] = [
  ...notificationWorkers,
  ...importWorkers,
  ...deskWorkers,
  ...bookingWorkers,
  outboxWorker([mailTransport, doorTransport]),
  mailboxWorker,
  ...connectionWorkers,
  ...coachingWorkers,
  retentionWorker,
  abandonedFilesWorker,
  backupWorker,
  deletedArticlesWorker,
  vacuumWorker,
  analyseWorker,
  checkpointWorker,
];
