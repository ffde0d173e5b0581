import pytest

from accounts.models import User
from tests.support.servers import PASSWORD


@pytest.fixture
def volkov(db):
    return User.objects.create_user("Волков", PASSWORD)
