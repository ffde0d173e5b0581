import pytest
from playwright.sync_api import expect

from tests.support.browsers import accessibility_faults, scrolls_sideways
from tests.support.servers import PASSWORD


def test_a_newcomer_signs_up_makes_a_token_revokes_it_and_signs_in_again(new_page, server):
    page = new_page(360)
    page.goto("/account/")
    page.get_by_role("link", name="Создать аккаунт").click()
    page.get_by_label("Логин").fill("Новичок")
    page.get_by_label("Пароль", exact=True).fill(PASSWORD)
    page.get_by_label("Пароль ещё раз").fill(PASSWORD)
    page.get_by_role("button", name="Создать аккаунт").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Новичок")

    page.get_by_label("Для чего этот токен").fill("бот")
    page.get_by_role("button", name="Создать токен").click()
    expect(page.locator("#new-token")).to_contain_text("muster1_")
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Отозвать").click()
    expect(page.get_by_role("status")).to_have_text("Токен отозван.")

    page.get_by_role("button", name="EN").click()
    page.get_by_role("button", name="Sign out").click()
    page.get_by_label("Login").fill("новичок")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_role("link", name="Новичок")).to_be_visible()


@pytest.mark.parametrize(("width", "dark"), [(360, False), (1440, True)])
def test_account_and_error_pages_fit_the_screen_and_pass_axe(new_page, server, width, dark):
    stranger = new_page(width, dark=dark)
    member = new_page(width, dark=dark, account=server.account("Ж" * 40))
    visits = [(stranger, path) for path in ("login/", "signup/", "password/reset/x/y/", "nowhere/")]
    visits += [(member, path) for path in ("", "password/", "logout/", "delete/")]
    for page, path in visits:
        page.goto(f"/account/{path}")
        assert not scrolls_sideways(page), path
        assert accessibility_faults(page) == [], path


def test_the_api_reference_renders_under_the_content_security_policy(new_page):
    page = new_page()
    page.goto("/api/v1/docs/")
    page.locator(".opblock-post .opblock-summary-control").first.click()
    expect(page.get_by_role("button", name="Try it out")).to_be_visible()
    assert accessibility_faults(page) == []
