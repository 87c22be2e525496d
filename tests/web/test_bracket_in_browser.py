from sueca_torneio.web.public.pages import standalone_page
from tests.named_pairs import named_pairs

DOUBLE = '[[stage]]\nkind = "double_knockout"'
LARGE_TEXT = "body { font-size: 26px !important; }"
CUT_NAMES = """() => [...document.querySelectorAll(".brackets .who")].filter(name => {
    const side = name.parentNode.getBoundingClientRect(), text = document.createRange();
    text.selectNodeContents(name);
    const ink = text.getBoundingClientRect();
    return ink.right > name.getBoundingClientRect().right + 1 || ink.height > side.height + 1;
}).map(name => name.textContent)"""
RENEW = """() => window.dispatchEvent(new Event("online"))"""  # as the page's own timer does


def in_sight(page, selector):
    return page.locator(f".brackets {selector}:visible")


def matches_in_sight(page, within=""):
    captions = in_sight(page, f"{within} .above p span").all_inner_texts()
    return [int(caption.split()[1]) for caption in captions]


def path_of(hall, pair):
    return [state.id for state in hall.snapshot.matches if pair in state.pairs]


def half_played(open_hall):
    hall = open_hall(named_pairs(11), DOUBLE)
    for _round in range(3):
        hall.tournament.play_round(at_once=True)
    return hall


def test_a_phone_with_large_text_goes_round_by_round_and_follows_a_tapped_pair(open_hall, pick_up):
    hall = half_played(open_hall)
    phone = pick_up(hall, "/bracket")
    page = phone.page
    page.add_style_tag(content=LARGE_TEXT)
    seen = []
    for tree in ("#tree-1", "#tree-2"):
        back, on = (in_sight(page, f'{tree} [data-step="{step}"]') for step in (-1, 1))
        assert in_sight(page, f"{tree} .playing").count()
        while back.is_enabled():
            back.dispatch_event("click")
        while True:
            seen += matches_in_sight(page, tree)
            assert page.evaluate(CUT_NAMES) == []
            assert phone.fits()
            if not on.is_enabled():
                break
            on.tap()
    assert sorted(seen) == sorted(state.id for state in hall.snapshot.matches)

    page.goto(f"{phone.site}/bracket#tie-1")
    loser = hall.snapshot.match(1).loser
    page.locator("#tie-1").get_by_role("link", name="Loser → match").tap()
    page.locator(f'#tie-{path_of(hall, loser)[1]} [data-pair="{loser}"]').first.tap()
    phone.sees("Whole bracket")
    assert matches_in_sight(page) == path_of(hall, loser)
    phone.tap("Whole bracket")
    in_sight(page, "#tree-1").wait_for()


def test_fresh_results_leave_the_reader_on_the_same_round_and_path(open_hall, pick_up):
    hall = open_hall(4)
    phone = pick_up(hall, "/bracket")
    page, winner = phone.page, hall.snapshot.match(1).pairs[0]
    phone.tap("Next round")
    hall.tournament.result(1, "15-3")
    page.evaluate(RENEW)
    page.locator("#tie-1 .won").wait_for(state="attached")
    assert matches_in_sight(page) == [3]
    page.get_by_label("Follow a pair").select_option(str(winner))
    phone.sees("Whole bracket")
    hall.tournament.result(2, "15-3")
    page.evaluate(RENEW)
    page.locator("#tie-2 .won").wait_for(state="attached")
    assert matches_in_sight(page) == [1, 3]


def test_a_link_to_the_saved_page_picks_out_a_path_and_a_wide_screen_has_a_tree(
    open_hall, browser, tmp_path
):
    hall = half_played(open_hall)
    (saved := tmp_path / "torneio.html").write_text(standalone_page(hall.snapshot), "utf-8")
    with browser.new_page(viewport={"width": 360, "height": 640}) as page:
        page.goto(f"{saved.as_uri()}#path-1")
        assert matches_in_sight(page) == path_of(hall, 1)

        page.set_viewport_size({"width": 1366, "height": 768})
        assert sorted(matches_in_sight(page, ".tie.on")) == sorted(path_of(hall, 1))
        assert page.evaluate(CUT_NAMES) == []
        boxes = in_sight(page, ".sides").evaluate_all(
            "all => all.map(e => e.getBoundingClientRect())"
        )
        assert len(boxes) == len(hall.snapshot.matches)
        for index, one in enumerate(boxes):
            for other in boxes[index + 1 :]:
                assert other["left"] > one["right"] or other["top"] > one["bottom"]


def test_without_scripts_a_phone_reads_every_round_and_a_pair_leads_to_its_page(open_hall, pick_up):
    hall = half_played(open_hall)
    page = pick_up(hall, "/bracket", java_script_enabled=False).page
    assert sorted(matches_in_sight(page)) == sorted(state.id for state in hall.snapshot.matches)
    assert in_sight(page, "button").count() == 0
    page.get_by_role("link", name="Fernanda Gil / Artur Melo").first.tap()
    page.wait_for_url("**/pair/1")
