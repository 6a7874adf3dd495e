"""The page, in Chromium, opened from a file with the network off."""

import re

import pytest
from made_runs import HOSTILE, RAISED, VALUES, absent, known, result
from playwright.sync_api import expect

from paddle_conform.model.result import Finding
from paddle_conform.report import page_data

SCRIPT = "import paddle\nprint(paddle.clip)\n"
SIGNATURES = {"paddle.clip": "(x)", "paddle.exp": "(x)", "paddle.untested": "(x)"}


@pytest.fixture
def show(browser, command):
    context = browser.new_context(offline=True, permissions=["clipboard-read", "clipboard-write"])
    page, problems = context.new_page(), []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("console", lambda message: problems.append(message.text))
    page.on("request", lambda request: request.url.startswith("file:") or problems.append(request.url))

    def open_report(folder):
        assert command("report", folder).status == 0
        page.goto((folder / "report.html").as_uri())
        page.wait_for_selector("#view .grid")
        return page

    yield open_report
    context.close()
    assert not problems


@pytest.fixture
def page(store, show):
    same = [result(), result(api="paddle.exp", ratio=0.25)]
    later = {"api": "paddle.exp", "dtype": "float64"}
    store("3.0.0", [*same, result(mode="static"), absent(**later)], signatures=SIGNATURES)
    store("3.1.0", [*same, result("failed", VALUES, mode="static", repro=SCRIPT, ratio=40.0), result(**later)])
    return show(store("3.2.0", [*same, result(mode="static"), known(RAISED, **later)], signatures=SIGNATURES).parent)


def cells(page, label):
    return page.locator("#view tr", has=page.get_by_role("link", name=label, exact=True)).locator("td")


def test_verdict_and_regressions_come_first(page):
    expect(page.locator("h1")).to_have_text("Paddle 3.2.0 passes the gate")
    expect(page.locator(".lead")).to_contain_text("1 result regressed, in 1 API. The gate does not pass on 3.1.0.")
    assert page.locator("section").nth(1).get_attribute("id") == "regressions"
    expect(page.locator("#regressions tbody th")).to_have_text(["paddle.exp", "paddle.clip"])
    expect(page.locator("#regressions .cell")).to_contain_text(["known, not fixed", "right from 3.2.0"])


def test_grid_says_in_words_what_its_colours_say(page):
    expect(cells(page, "paddle.clip")).to_have_text(["✓ 2 / 2", "✕ 1 / 21 regressed", "✓ 2 / 21 fixed"])
    expect(cells(page, "paddle.exp")).to_contain_text(["✓ 1 / 1", "1 added", "⚠"])


def test_filters_live_in_the_url(page):
    page.get_by_label("Show").select_option("regressed")
    page.get_by_label("Search").fill("NotImplementedError")
    expect(page).to_have_url(re.compile("#show=regressed&q=NotImplementedError$"))
    page.reload()
    expect(page.get_by_label("Search")).to_have_value("NotImplementedError")
    expect(page.locator("#view tbody a")).to_have_text(["paddle.exp"])
    page.locator("[name=mode]").select_option("static")
    expect(page.locator("#view")).to_have_text("Nothing matches these filters.")
    page.go_back()
    expect(page.locator("#status")).to_have_text("1 result in 1 API")
    page.get_by_role("button", name="Clear").click()
    expect(page.locator("#status")).to_have_text("4 results in 2 APIs")


def test_the_keyboard_reaches_a_repro_and_copies_it(page):
    def enter(text):
        for _ in range(20):
            page.keyboard.press("Tab")
            if page.locator(":focus").text_content() == text:
                return page.keyboard.press("Enter")
        return pytest.fail(f"Tab does not reach {text}")

    page.keyboard.press("/")
    page.keyboard.type("clip")
    enter("paddle.clip")
    expect(cells(page, "static · cpu · float32")).to_contain_text(["✓ 1 / 1", "✕ 0 / 1", "✓ 1 / 1"])
    enter("▸ bounds[float32,static,cpu]")
    expect(page.locator(".findings td")).to_have_text(["3.5", "2.25", VALUES.text])
    enter("Copy script")
    expect(page.locator(":focus")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == SCRIPT


def test_a_regression_links_to_its_result(page):
    page.locator("#regressions").get_by_role("link", name="paddle.clip").click()
    expect(page.locator(".opened")).to_be_in_viewport()
    expect(page.locator(".opened")).to_contain_text(f"run '{result(mode='static').id}' --paddle 3.1.0")


def test_plot_and_coverage(page):
    expect(page.locator("#plot rect.within")).to_have_count(1)
    expect(page.locator("#plot rect.beyond")).to_have_count(0)
    page.locator("[name=run]").select_option("3.1.0")
    expect(page.locator("#plot rect.beyond")).to_have_count(1)
    expect(page.locator("#coverage tbody td").nth(2)).to_have_text("2 / 3")
    expect(page.locator("#coverage li")).to_have_text(["paddle.untested"])


def test_messages_and_names_stay_text(store, show):
    store("3.0.0", [result(case=HOSTILE)], signatures={"paddle.clip": HOSTILE})
    failure = result("failed", Finding("raised", HOSTILE), case=HOSTILE, repro=HOSTILE)
    page = show(store("3.1.0", [failure], signatures=SIGNATURES, finished=False, problem=HOSTILE).parent)
    page.locator("#regressions tbody a").click()
    expect(page.locator(".findings")).to_contain_text("</script><img src=x")
    assert page.locator("img").count() == 0
    assert page.evaluate("window.broken") is None


def test_an_oversized_page_keeps_every_result_and_an_example_of_each_failure(store, show, monkeypatch):
    monkeypatch.setattr(page_data, "_MOST_BYTES", 0)
    page = show(store("3.0.0", [known(VALUES, case=f"case{n:02}", repro=f"script {n}") for n in range(50)]))
    page.locator("#view tbody a").click()
    page.get_by_role("link", name="case00").click()
    expect(page.locator(".opened")).to_contain_text("script 0")
    page.get_by_role("button", name="Show more (10 left)").click()
    page.get_by_role("link", name="case49").click()
    expect(page.locator(".opened")).to_contain_text("To keep the page small")
