from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import ExifTags, Image

from campaigns.actions import lifecycle, undo
from campaigns.models import Picture
from sheets import pictures
from tests.support.visits import get, post


def encoded(image, kind="PNG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


RED = encoded(Image.new("RGB", (40, 90), "red"))


def shrink(content):
    return pictures.make_portrait(content).content


def upload(person, key, content=RED):
    return post(person, "portrait", key, image=SimpleUploadedFile("face.png", content))


def colour_at(jpeg, x, y):
    return tuple(round(band / 255) for band in Image.open(BytesIO(jpeg)).getpixel((x, y)))


def test_a_phones_sideways_photograph_is_turned_upright_and_loses_its_metadata():
    photograph, exif = Image.new("RGB", (1600, 1600), "blue"), Image.Exif()
    photograph.paste("red", (0, 0, 800, 1600))
    # Orientation 6: the stored left edge is the top.
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "marker"
    jpeg = shrink(encoded(photograph, "JPEG", exif=exif, comment="marker"))
    assert (colour_at(jpeg, 370, 10), colour_at(jpeg, 10, 370)) == ((1, 0, 0), (0, 0, 1))
    assert Image.open(BytesIO(jpeg)).size == (384, 384)
    assert b"marker" not in jpeg


@pytest.mark.parametrize("options", [{}, {"transparency": 1000}])
def test_sixteen_bit_grey_keeps_its_shade(options):
    jpeg = shrink(encoded(Image.new("I;16", (9, 9), 0x4000), **options))
    assert Image.open(BytesIO(jpeg)).getpixel((5, 5)) == pytest.approx((64, 64, 64), abs=2)


def test_avif_is_read_and_a_damaged_one_is_refused():
    avif = encoded(Image.new("RGB", (16, 16), "red"), "AVIF")
    assert colour_at(shrink(avif), 5, 5) == (1, 0, 0)
    for damaged in (avif[:-20], avif[:60]):
        with pytest.raises(pictures.BadPicture):
            shrink(damaged)


@pytest.mark.parametrize(("mode", "kind"), [("RGBA", "PNG"), ("RGBA", "WEBP"), ("LA", "PNG"), ("CMYK", "JPEG")])
def test_a_picture_with_no_ink_comes_out_white(mode, kind):
    assert colour_at(shrink(encoded(Image.new(mode, (9, 9)), kind)), 5, 5) == (1, 1, 1)


def test_a_bad_file_is_refused_with_its_cause_and_the_portrait_stays(party):
    anna = party.anna
    upload(anna, anna.sheet)
    before = party.value(anna.sheet, "portrait")
    huge, svg = encoded(Image.new("1", (6000, 6000))), b'<svg xmlns="http://www.w3.org/2000/svg"/>'
    for content, cause in ((huge, "megapixels"), (svg, "JPEG"), (RED[:60], "damaged"), (b"", "damaged")):
        answer = upload(anna, anna.sheet, content)
        assert (answer.status_code, cause in answer.text) == (400, True)
    assert party.value(anna.sheet, "portrait") == before


def test_a_jpeg_may_have_more_pixels_but_not_any_number():
    assert colour_at(shrink(encoded(Image.new("L", (8000, 6000)), "JPEG")), 5, 5) == (0, 0, 0)
    with pytest.raises(pictures.BadPicture, match="64 megapixels"):
        shrink(encoded(Image.new("L", (9000, 8000)), "JPEG"))


def test_a_file_past_the_limit_is_not_read():
    with pytest.raises(pictures.BadPicture, match="10 MB"):
        shrink(RED + bytes(pictures.MAX_BYTES))


def test_a_portrait_is_set_removed_and_brought_back_by_undo(party):
    anna = party.anna
    assert upload(anna, anna.sheet).status_code == 204
    assert post(anna, "portrait", anna.sheet).status_code == 204
    assert get(anna, "portrait", anna.sheet).status_code == 404
    anna.do(undo.undo, party.snapshot.seq)
    assert colour_at(get(party.watcher, "portrait", anna.sheet).content, 5, 5) == (1, 0, 0)


def test_only_those_who_play_a_sheet_change_its_portrait(party):
    others = (party.boris, party.watcher, party.outsider)
    assert [upload(person, party.anna.sheet).status_code for person in others] == [403, 403, 404]
    assert not Picture.objects.exists()


def test_a_browser_keeps_a_portrait_only_while_it_may_see_the_sheet(party):
    upload(party.gm, spy := party.gm.add("character", "Шпион"))
    url, kept = reverse("portrait", args=[party.id, spy]), {"If-None-Match": get(party.anna, "portrait", spy)["ETag"]}
    assert party.anna.client.get(url, headers=kept).status_code == 304
    assert get(party.outsider, "portrait", spy).status_code == 404
    party.gm.set(spy, {"hidden": True})
    assert party.anna.client.get(url, headers=kept).status_code == 404


def test_a_portrait_goes_with_the_last_campaign_that_shows_it(party, club):
    for table in (party, club):
        upload(table.anna, table.anna.sheet)
    for table, left in ((party, 1), (club, 0)):
        lifecycle.delete_campaign(table.gm.request, table.id, "Перевал")
        assert Picture.objects.count() == left


def test_a_replaced_portrait_goes_with_its_campaign_too(party):
    upload(party.anna, party.anna.sheet)
    upload(party.anna, party.anna.sheet, encoded(Image.new("RGB", (9, 9), "blue")))
    assert Picture.objects.count() == 2
    lifecycle.delete_campaign(party.gm.request, party.id, "Перевал")
    assert not Picture.objects.exists()


def test_a_portrait_stays_while_another_campaign_can_bring_it_back(party, club):
    for table in (party, club):
        upload(table.anna, table.anna.sheet)
    post(club.anna, "portrait", club.anna.sheet)
    lifecycle.delete_campaign(party.gm.request, party.id, "Перевал")
    club.anna.do(undo.undo, club.snapshot.seq)
    assert colour_at(get(club.anna, "portrait", club.anna.sheet).content, 5, 5) == (1, 0, 0)
