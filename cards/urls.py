from django.urls import path

from cards import language, views
from cards.api import views as api_views
from cards.pictures.views import picture

pages = [
    path("cards/", views.search_page, name="cards"),
    path("cards/syntax/", views.syntax_page, name="search-syntax"),
    path("cards/language/", language.choose_language, name="card-language"),
    path("cards/<int:code>/", views.card_page, name="card"),
    path("pictures/<int:code>.jpg", picture, name="card-picture"),
]
api = [
    path("cards/", api_views.CardSearch.as_view(), name="cards"),
    path("cards/lookup/", api_views.CardLookup.as_view(), name="card-lookup"),
    path("cards/filters/", api_views.CardFilters.as_view(), name="card-filters"),
    path("cards/<int:code>/", api_views.CardDetail.as_view(), name="card"),
]
