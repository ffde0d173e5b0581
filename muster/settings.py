"""Settings. Everything a host may change comes from the environment and is listed in docs/hosting.md."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.http.request import split_domain_port

from muster.data_folder import secret_key
from muster.public_url import origin_of
from muster.quotas import quotas_from

env = environ.Env()

# A wheel carries templates/, static/ and locale/ inside this package; a checkout has them beside it.
PACKAGE_DIR = Path(__file__).resolve().parent
INSTALLED = (PACKAGE_DIR / "templates").is_dir()
BASE_DIR = PACKAGE_DIR if INSTALLED else PACKAGE_DIR.parent

DEFAULT_DATA_DIR = Path("~/.muster") if INSTALLED else BASE_DIR / "data"
DATA_DIR = Path(env.str("MUSTER_DATA", "") or DEFAULT_DATA_DIR).expanduser().resolve()
SECRET_KEY = secret_key(DATA_DIR)
DEBUG = False

RATE_LIMITS = env.bool("MUSTER_RATE_LIMITS", True)
SIGNUP_OPEN = env.bool("MUSTER_SIGNUP", True)
DAILY_BACKUPS = env.int("MUSTER_BACKUPS", 7)
ACCESS_LOG = env.bool("MUSTER_ACCESS_LOG", False)
QUOTAS = quotas_from(env)

# Where the server is reached

PUBLIC_URL_AS_GIVEN = env.str("MUSTER_PUBLIC_URL", "").strip()
PUBLIC_URL = origin_of(PUBLIC_URL_AS_GIVEN)
TRUSTED_PROXIES = env.str("MUSTER_TRUSTED_PROXIES", "127.0.0.1,::1")
# On a LAN the machine goes by names that nobody configured. A notice links to the address that its own reader
# used, so a forged Host misleads only the client that sent it. Loopback stays allowed for health checks.
PUBLIC_HOST, _port = split_domain_port(urlsplit(PUBLIC_URL).netloc)
ALLOWED_HOSTS = [PUBLIC_HOST, "localhost", "127.0.0.1", "[::1]"] if PUBLIC_URL_AS_GIVEN else ["*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
if PUBLIC_URL.startswith("https://"):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = True
    SESSION_COOKIE_SECURE = True
    CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    # Subdomains and browsers' preload lists are for the domain's owner to decide on.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
else:
    # Browsers ignore this header on a plain-HTTP LAN address, and log an error about it.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

# The largest request body in bytes, and larger caps for a signed-in POST to a path that matches a pattern in full.
MEGABYTE = 1024 * 1024
BODY_CAP = MEGABYTE
UPLOAD_CAPS = {
    r"(/api/v1)?/campaigns/import/": 200 * MEGABYTE,
    r"(/c|/api/v1/campaigns)/\w+/module/": 200 * MEGABYTE,
    r"(/c|/api/v1/campaigns)/\w+/(images|sheets/\w+/portrait)/": 10 * MEGABYTE,
    # A new character may come with a portrait.
    r"/c/\w+/sheets/": 10 * MEGABYTE,
}
DATA_UPLOAD_MAX_MEMORY_SIZE = BODY_CAP

# Wiring

INSTALLED_APPS = [
    "muster",
    "accounts",
    "rules",
    "sheets",
    "library",
    "campaigns",
    "notices",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "rest_framework",
    "drf_spectacular",
    "template_partials",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "accounts.submissions.OnceMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "accounts.sessions.renew_guest_sessions",
    "muster.csp.content_security_policy",
]
if ACCESS_LOG:
    MIDDLEWARE.insert(0, "muster.logs.access_log")
ROOT_URLCONF = "muster.urls"
ASGI_APPLICATION = "muster.asgi.application"
CSRF_FAILURE_VIEW = "muster.errors.csrf_failure"

_file_loaders = ["muster.template_loader.UnindentingLoader", "django.template.loaders.app_directories.Loader"]
_cached_loader = ("django.template.loaders.cached.Loader", _file_loaders)
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "OPTIONS": {
            "loaders": [("template_partials.loader.Loader", [_cached_loader])],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

STATIC_URL = "/static/"
STATIC_SOURCE = BASE_DIR / "static"
STATIC_ROOT = DATA_DIR / "static"
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "muster.assets.FingerprintedStorage"},
}

# Storage

DATABASES: dict[str, dict[str, Any]]
if env.str("DATABASE_URL", ""):
    DATABASES = {"default": env.db("DATABASE_URL")}
else:
    DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "muster.sqlite3"}}
POSTGRESQL = DATABASES["default"]["ENGINE"] == "django.db.backends.postgresql"
if POSTGRESQL:
    # Under ASGI only a pool reuses connections. After a database restart each stale one costs a back-off, so a
    # small pool recovers in seconds where a large one times out.
    DATABASES["default"].setdefault("OPTIONS", {})["pool"] = {"min_size": 1, "max_size": 4}
    DATABASES["default"]["CONN_HEALTH_CHECKS"] = True
else:
    # Each thread keeps its connection, and `muster.threads` keeps the threads.
    DATABASES["default"]["CONN_MAX_AGE"] = None
    DATABASES["default"]["OPTIONS"] = {
        # A transaction that starts as a reader fails at once when it meets a writer; one that starts writing waits.
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = env.str("REDIS_URL", "")
CHANNEL_LAYERS: dict[str, dict[str, Any]]
if REDIS_URL:
    # The pubsub layer, because the core Redis layer drops idle sockets and messages past its queue's capacity.
    CHANNEL_LAYERS = {
        "default": {"BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer", "CONFIG": {"hosts": [REDIS_URL]}}
    }
else:
    CHANNEL_LAYERS = {"default": {"BACKEND": "muster.layers.MemoryLayer"}}
# Rate limits are counted in each worker's memory, so that signing in and playing go on while Redis is down.
CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 50_000}}}

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["accounts.lookups.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "account_login"
LOGOUT_REDIRECT_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
# What a change to an account does to its campaigns. These are named here because accounts know nothing of campaigns.
DELETE_USER = "campaigns.actions.seats.delete_account"
RENAME_USER = "campaigns.actions.seats.rename_account"
RECHECK_SOCKETS = "campaigns.state.announce.announce_sign_out"
PASSWORD_RESET_TIMEOUT = 24 * 3600
SESSION_ENGINE = "accounts.session_store"
SESSION_COOKIE_AGE = 90 * 24 * 3600

ACCOUNT_ADAPTER = "accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "login": "accounts.forms.LoginForm",
    "signup": "accounts.forms.SignupForm",
    "change_password": "accounts.forms.ChangePasswordForm",
}
ACCOUNT_LOGIN_METHODS = {"username"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "password2*"]
ACCOUNT_USER_MODEL_EMAIL_FIELD = None
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_PRESERVE_USERNAME_CASING = False
ACCOUNT_SESSION_REMEMBER = True
# A whole group of players may share one address, so its limits are wide and wrong passwords count against one login.
ACCOUNT_RATE_LIMITS = {"login": None, "login_failed": "5/5m/key,60/m/ip", "signup": "30/m/ip"} if RATE_LIMITS else False

# Notices

# A unit of work calls this as it saves. It is named here because campaigns know nothing of notices.
STORE_NOTICES = "notices.outbox.store_notices"
NOTICE_DELAY = env.float("MUSTER_NOTICE_DELAY", 120)
TELEGRAM_TOKEN = env.str("MUSTER_TELEGRAM_TOKEN", "").strip()
TELEGRAM_API = env.str("MUSTER_TELEGRAM_API", "").strip().rstrip("/") or "https://api.telegram.org"
EMAIL_IS_ON = bool(env.str("EMAIL_URL", ""))
_mail = env.email_url("EMAIL_URL") if EMAIL_IS_ON else {}
vars().update(_mail)
EMAIL_TIMEOUT = 15
_mail_login = _mail.get("EMAIL_HOST_USER") or ""
_usual_sender = _mail_login if "@" in _mail_login else f"muster@{PUBLIC_HOST or 'localhost'}"
DEFAULT_FROM_EMAIL = env.str("MUSTER_EMAIL_FROM", "").strip() or _usual_sender

# API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["accounts.api.TokenAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PARSER_CLASSES": ["rest_framework.parsers.JSONParser"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "accounts.api.IgnoreAccept",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "accounts.api_errors.exception_handler",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Muster API",
    "DESCRIPTION": "Make a token on the account page and send it as `Authorization: Token …`.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SERVE_INCLUDE_SCHEMA": False,
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "COMPONENT_SPLIT_REQUEST": True,
}

# Language and time

LANGUAGE_CODE = "en"
LANGUAGES = [("ru", "Русский"), ("en", "English")]
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LOCALE_PATHS = [BASE_DIR / "locale"]
TIME_ZONE = "UTC"

# With debug off Django would only e-mail its errors.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "filters": {"hide_addresses": {"()": "muster.logs.HideAddresses"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["hide_addresses"]}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # Refusals are ordinary play.
        "django.request": {"level": "ERROR"},
        "muster.access": {"level": "INFO"},
    },
}
