"""Muster's database and channel layer, and only the middleware that a logged-in POST needs."""

from muster import settings as muster

SECRET_KEY = muster.SECRET_KEY
ALLOWED_HOSTS = ["127.0.0.1"]
DEFAULT_AUTO_FIELD = muster.DEFAULT_AUTO_FIELD
DATABASES = {"default": muster.DATABASES["default"] | {"CONN_MAX_AGE": 0}}
CHANNEL_LAYERS = muster.CHANNEL_LAYERS
INSTALLED_APPS = ["django.contrib.auth", "django.contrib.contenttypes", "django.contrib.sessions", "benchmarks.plain"]
MIDDLEWARE = [
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
]
TEMPLATES = [{"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True}]
ROOT_URLCONF = "benchmarks.plain.views"
LOGGING = muster.LOGGING
