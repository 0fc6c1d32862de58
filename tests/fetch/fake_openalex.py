"""OpenAlex's list of works on the fake server, with cursors, samples and a daily allowance."""

import random

from tests.fetch.fake_server import Response

WORKS = "openalex/works"


def build_work(number):
    return {"id": f"https://openalex.org/W{number}", "title": f"Work {number}"}


class FakeOpenAlex:
    def __init__(self, server):
        self.works = [build_work(number) for number in range(1, 251)]  # Every search's result.
        self.population = [build_work(number) for number in range(1001, 1401)]
        self.credits = 1000
        server.routes[WORKS] = self.handle_works

    def handle_works(self, request):
        cost = 1 if "sample" in request.fields else 10
        if cost > self.credits:
            error = {"error": "Rate limit exceeded", "message": "Insufficient budget. Upgrade."}
            return Response(error | {"creditsRemaining": self.credits}, 429, {"Retry-After": 120})
        self.credits -= cost
        page_size = int(request["per_page"])
        if "sample" in request.fields:
            works = random.Random(request["seed"]).sample(self.population, int(request["sample"]))
            offset = (int(request["page"]) - 1) * page_size
        else:
            works = self.works
            offset = 0 if request["cursor"] == "*" else int(request["cursor"].removeprefix("+/="))
        page = works[offset : offset + page_size]
        cursor = f"+/={offset + page_size}" if len(page) == page_size else None
        return Response(
            {"meta": {"count": len(works), "next_cursor": cursor}, "results": page},
            headers={"X-RateLimit-Limit": 1000, "X-RateLimit-Remaining": self.credits},
        )
