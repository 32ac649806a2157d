def notices(client):
    return ""
