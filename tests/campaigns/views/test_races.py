from concurrent.futures import ThreadPoolExecutor

from tests.support.servers import submit


def at_once(work, items):
    with ThreadPoolExecutor(len(items)) as pool:
        return sorted(answer.status_code for answer in pool.map(work, items))


def test_a_single_use_link_admits_one_of_a_crowd_and_only_one_of_two_gms_can_leave(server):
    gm = server.account()
    api = server.api(gm.token)
    campaign = api.post("campaigns/", json={"name": "Брод", "rulebook": "burning-waters"}).json()["id"]
    link = f"/join/{api.post(f'campaigns/{campaign}/invites/', json={'role': 'gm'}).json()['code']}/"
    crowd = [server.client() for _ in range(6)]
    for visitor in crowd:
        visitor.get(link)
    assert at_once(lambda visitor: submit(visitor, link, name="Гость"), crowd) == [302] + [404] * 5

    members = f"/c/{campaign}/members/"
    gms = [server.client(cookies=gm.cookies), *(visitor for visitor in crowd if visitor.get(members).is_success)]
    assert at_once(lambda browser: submit(browser, f"{members}leave/"), gms) == [302, 409]
