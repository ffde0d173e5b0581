from django.template import Context, Engine


def test_a_template_loses_its_indentation_and_the_text_put_in_it_does_not(tmp_path):
    (tmp_path / "note.html").write_text("<div>\n  <b>a</b>  <i>b</i>\n    <pre>{{ text }}</pre>\n</div>")
    engine = Engine(dirs=[tmp_path], loaders=["muster.template_loader.UnindentingLoader"])

    page = engine.get_template("note.html").render(Context({"text": "one\n  two"}))

    assert page == "<div>\n<b>a</b>  <i>b</i>\n<pre>one\n  two</pre>\n</div>"
