from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    """Does no work: the server takes no request until it is ready."""
    return HttpResponse("ok\n", content_type="text/plain")
