"""The fixed cast. Everyone's password is PASSWORD."""

import pytest

PASSWORD = "heart-of-the-cards"


@pytest.fixture
def player(django_user_model):
    return django_user_model.objects.create_user("player", password=PASSWORD)


@pytest.fixture
def stranger(django_user_model):
    return django_user_model.objects.create_user("stranger", password=PASSWORD)


@pytest.fixture
def organiser(django_user_model):
    return django_user_model.objects.create_user("organiser", password=PASSWORD, is_staff=True)


@pytest.fixture
def api(db):
    # Imported late: it reads the settings, and scripts import this module without them.
    from rest_framework.test import APIClient

    return APIClient()
