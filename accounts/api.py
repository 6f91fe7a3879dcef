from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.access import HasAccount, account_of
from accounts.models import Token


class AccountSerializer(serializers.Serializer[Any]):
    username = serializers.CharField()
    is_staff = serializers.BooleanField()
    can_write = serializers.BooleanField(help_text="False for a read-only token.")


class Account(APIView):
    permission_classes = [HasAccount]

    @extend_schema(summary="Read your account", responses=AccountSerializer, tags=["account"])
    def get(self, request: Request) -> Response:
        """Whose token this is, and what it may do."""
        account, token = account_of(request), request.auth
        can_write = token.can_write if isinstance(token, Token) else True
        return Response(
            {"username": account.username, "is_staff": account.is_staff, "can_write": can_write}
        )
