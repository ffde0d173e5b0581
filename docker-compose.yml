# The variables are read from the shell or from a .env file beside this one. See docs/hosting.md.
name: muster

services:
  app:
    build: .
    command: ["muster", "serve", "--host", "0.0.0.0", "--workers", "${MUSTER_WORKERS:-2}"]
    restart: unless-stopped
    ports:
      - "${MUSTER_LISTEN:-127.0.0.1:8000}:8000"
    environment:
      DATABASE_URL: postgres://muster:${POSTGRES_PASSWORD:-muster}@postgres/muster
      REDIS_URL: redis://redis:6379/0
      MUSTER_PUBLIC_URL: ${MUSTER_PUBLIC_URL:-}
      MUSTER_TELEGRAM_TOKEN: ${MUSTER_TELEGRAM_TOKEN:-}
      MUSTER_TELEGRAM_API: ${MUSTER_TELEGRAM_API:-}
      EMAIL_URL: ${EMAIL_URL:-}
      MUSTER_EMAIL_FROM: ${MUSTER_EMAIL_FROM:-}
      MUSTER_NOTICE_DELAY: ${MUSTER_NOTICE_DELAY:-120}
      MUSTER_BACKUPS: ${MUSTER_BACKUPS:-7}
      MUSTER_ACCESS_LOG: ${MUSTER_ACCESS_LOG:-off}
      MUSTER_SIGNUP: ${MUSTER_SIGNUP:-on}
      MUSTER_TRUSTED_PROXIES: ${MUSTER_TRUSTED_PROXIES:-127.0.0.1}
      MUSTER_MAX_CAMPAIGNS: ${MUSTER_MAX_CAMPAIGNS:-}
      MUSTER_MAX_RULEBOOKS: ${MUSTER_MAX_RULEBOOKS:-}
      MUSTER_MAX_RULEBOOK_TEXT: ${MUSTER_MAX_RULEBOOK_TEXT:-}
      MUSTER_MAX_TOKENS: ${MUSTER_MAX_TOKENS:-}
      MUSTER_MAX_BROWSERS: ${MUSTER_MAX_BROWSERS:-}
      MUSTER_MAX_SOCKETS: ${MUSTER_MAX_SOCKETS:-}
      MUSTER_MAX_DOWNLOADS: ${MUSTER_MAX_DOWNLOADS:-}
      MUSTER_MAX_MEMBERS: ${MUSTER_MAX_MEMBERS:-}
      MUSTER_MAX_INVITES: ${MUSTER_MAX_INVITES:-}
      MUSTER_MAX_SHEETS: ${MUSTER_MAX_SHEETS:-}
      MUSTER_MAX_SHEET_TEXT: ${MUSTER_MAX_SHEET_TEXT:-}
      MUSTER_MAX_EVENTS: ${MUSTER_MAX_EVENTS:-}
      MUSTER_MAX_LOG_TEXT: ${MUSTER_MAX_LOG_TEXT:-}
      MUSTER_MAX_OPEN_CHOICES: ${MUSTER_MAX_OPEN_CHOICES:-}
      MUSTER_MAX_PICTURES: ${MUSTER_MAX_PICTURES:-}
      MUSTER_MAX_PICTURE_MB: ${MUSTER_MAX_PICTURE_MB:-}
    volumes:
      - data:/data
    healthcheck:
      test: ["CMD", "python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      timeout: 5s
      start_period: 60s
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_healthy

  # Neither of these publishes a port: only the app can reach them.
  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: muster
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-muster}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the image opens only once it has made the database.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "muster"]
      interval: 5s
      retries: 12

  redis:
    image: redis:7-alpine
    # It carries only wake-up calls, so it has nothing to save.
    command: ["redis-server", "--save", ""]
    restart: unless-stopped
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 5s
      retries: 12

volumes:
  data:
  postgres:
