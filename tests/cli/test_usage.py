def test_wrong_usage_is_explained_in_portuguese(run):
    told = run("hand", status=2, language=()).err
    assert told.startswith("utilização: ")
    assert "erro: faltam estes argumentos: FILE, MATCH" in told


def test_with_no_display_the_window_says_so_and_does_not_abort(run, monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    assert "no display" in run(status=1).err


def test_a_running_score_may_begin_with_a_debt(run):
    run("new", "t.sueca")
    run("add", "t.sueca", "Ana", "Rui")
    run("add", "t.sueca", "Eva", "Gil")
    run("draw", "t.sueca")
    run("running", "t.sueca", 1, "-2:5")
    assert run("show", "t.sueca", "--json").json["matches"][0]["sets"] == [[-2, 5]]
