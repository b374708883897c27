FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN node scripts/set-up/ensure.mjs \
 && npm pack --silent --pack-destination /tmp \
 && mkdir /app && tar -xzf /tmp/frontdesk-*.tgz -C /app --strip-components 1 \
 && cp package-lock.json /app/ \
 && cd /app && npm ci --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:24-bookworm-slim
COPY --from=build /app /app
RUN ln -s /app/dist/cli.mjs /usr/local/bin/frontdesk && install -d -o node -g node /data
ENV HOST=0.0.0.0 DATA_DIR=/data MODELS_DIR=/data/models
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT || 3000}/api/health`).then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["frontdesk", "start"]
