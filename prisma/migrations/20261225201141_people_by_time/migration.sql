-- CreateIndex
CREATE INDEX "VisitorContact_createdAt_visitorId_idx" ON "VisitorContact"("createdAt", "visitorId");
