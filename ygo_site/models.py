from django.db import models


class Heartbeat(models.Model):
    """A worker or scheduler saying that it runs. Neither broker is asked: one cannot answer."""

    process = models.CharField(max_length=300, primary_key=True)
    role = models.CharField(max_length=16)
    started_at = models.DateTimeField(auto_now_add=True)
    heard_at = models.DateTimeField(auto_now=True)
