from django.urls import include, path

from library import views

rulebook = [
    path("", views.rulebook, name="rulebook"),
    path("rules/", views.book_reference, name="book_reference"),
    path("source/", views.download, name="rulebook_download"),
    path("fork/", views.fork, name="rulebook_fork"),
    path("discard/", views.discard, name="rulebook_discard"),
    path("house-rules/", views.house_rules),
    path("edit/", views.edit),
    path("edit/<str:dotted>/", views.edit),
    path("order/<str:dotted>/", views.order),
    path("delete/<str:dotted>/", views.delete),
]

urlpatterns = [
    path("", views.library, name="library"),
    path("upload/", views.upload, name="rulebook_upload"),
    path("<slug:rulebook_id>/", include(rulebook)),
]
