from rules.models import CustomFormat

STALE = "The Unique Terrain and the Symbol are fan-made cards, and were not checked."
NOTICE = "follow another rule set: Master Rules"


def test_an_early_copy_of_duelist_kingdom_says_how_it_plays_until_it_is_switched(
    make_format, client, player
):
    own = make_format()
    row = CustomFormat.objects.get(slug=own.slug)
    row.terms |= {"rule_set": "master", "unchecked": [STALE, "No proxies."]}
    del row.terms["settings"], row.terms["keywords"]
    row.save()
    client.force_login(player)
    page = f"/formats/{own.slug}/"

    assert own.change(main_max=50).status_code == 200
    assert NOTICE in client.get(page).text
    assert own.check("Dark Magician")["unchecked"][-2:] == [STALE, "No proxies."]

    assert own.change(rule_set="duelist-kingdom").status_code == 200
    assert "follow another rule set" not in client.get(page).text
    assert own.api.get(own.route).json()["terms"]["unchecked"] == ["No proxies."]


def test_a_format_that_chose_master_rules_has_no_such_notice(make_format, client):
    assert NOTICE not in client.get(f"/formats/{make_format(rule_set='master').slug}/").text
