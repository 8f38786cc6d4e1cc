package com.squatchin.api.contract;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;

/** The contract, for code generators and the documentation page. */
@Path("/v1/openapi.yaml")
public final class ContractResource {
    /** Without {@code @Produces}, so that a client that always accepts only JSON gets it too. */
    @GET
    public Response contract() {
        return Response.ok(Contract.yaml(), "application/yaml;charset=utf-8").build();
    }
}
