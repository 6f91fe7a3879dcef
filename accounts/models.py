from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    """A player. A visitor is one too, known only by a cookie until they sign up."""

    is_visitor = models.BooleanField(default=False)
