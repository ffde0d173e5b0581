from allauth.account import views as allauth
from django.urls import path
from django.views.generic import RedirectView

from accounts import browser_links, views

# allauth's pages are listed one by one, because the rest of them need allauth's own e-mail addresses.
urlpatterns = [
    path("", views.account, name="account"),
    path("login/", views.login, name="account_login"),
    path("signup/", views.signup, name="account_signup"),
    path("logout/", allauth.logout, name="account_logout"),
    path("inactive/", allauth.account_inactive, name="account_inactive"),
    path("password/", allauth.password_change, name="account_change_password"),
    # allauth sends here whoever has no password to change, as a guest does.
    path("password/set/", RedirectView.as_view(pattern_name="account"), name="account_set_password"),
    path("password/reset/<uidb64>/<token>/", views.reset_password, name="account_reset_link"),
    path("delete/", views.delete_account, name="account_delete"),
    path("keep/", views.register, name="account_keep"),
    path("browser/", browser_links.make_link, name="account_make_browser_link"),
    path("browser/<slug:secret>/", browser_links.open_link, name="account_open_browser_link"),
    path("tokens/", views.make_token, name="account_make_token"),
    path("tokens/<int:token_id>/revoke/", views.revoke_token, name="account_revoke_token"),
    path("language/", views.switch_language, name="set_language"),
]
