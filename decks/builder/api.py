from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from decks.builder.review import review, standings
from decks.builder.serializers import Review, ReviewRequest, Standings, StandingsRequest


class ReviewView(APIView):
    authentication_classes = ()

    @extend_schema(
        summary="Review a deck in progress",
        tags=["builder"],
        request=ReviewRequest,
        responses=Review,
    )
    def post(self, request: Request) -> Response:
        """A deck's report, its sections' sizes and limits, and each card's standing."""
        asked = ReviewRequest(data=request.data)
        asked.is_valid(raise_exception=True)
        data = asked.validated_data
        return Response(review(data["decklist"], data["regulation"], data["slots"]))


class StandingsView(APIView):
    authentication_classes = ()

    @extend_schema(
        summary="How cards stand", tags=["builder"], request=StandingsRequest, responses=Standings
    )
    def post(self, request: Request) -> Response:
        """Each card's status, points and section in a format."""
        asked = StandingsRequest(data=request.data)
        asked.is_valid(raise_exception=True)
        data = asked.validated_data
        return Response({"standings": standings(data["slots"], data["regulation"])})
