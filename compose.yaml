# Put DOMAIN, POSTGRES_PASSWORD and AUTH_SECRET in a .env file beside this one, then: docker compose up -d
services:
  frontdesk:
    build: .
    restart: unless-stopped
    # Longer than the 25 seconds that running requests are given to finish.
    stop_grace_period: 40s
    env_file: .env
    environment:
      PUBLIC_URL: https://${DOMAIN:?Set DOMAIN to the host name that points at this machine}
      DATABASE_URL: postgresql://frontdesk:${POSTGRES_PASSWORD}@database/frontdesk
      AUTH_SECRET: ${AUTH_SECRET:?Set AUTH_SECRET to the output of openssl rand -hex 32}
      TRUST_PROXY: "1"
    volumes:
      - frontdesk:/data
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: frontdesk
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD to the output of openssl rand -hex 32}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username frontdesk
      interval: 5s
      retries: 12

  caddy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN} --to frontdesk:3000
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - caddy:/data
    depends_on:
      - frontdesk

volumes:
  frontdesk:
  database:
  caddy:
